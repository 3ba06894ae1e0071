type Vector = [x: number, y: number, z: number];
type Axes = [right: Vector, down: Vector, out: Vector];
/** Degrees about each axis. */
export type Tilt = Vector;

/** One face of a die, ready for CSS. Lengths are in radii of the die. */
export interface Facet {
  axes: Axes;
  /** The face's distance from the die's centre. */
  depth: number;
  corners: string;
  /** Half the width of a square that holds the face and its rim. A screen with no GPU pays for every pixel of it. */
  reach: number;
  /** 0 to 1: how much light the face catches once the die is at rest. The far side is lit too, for when it tumbles. */
  light: number;
  /** Its corners in a flat drawing of the whole die, or null where it is turned away. */
  sketch: string | null;
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const LAMP: Vector = [-0.4, -0.6, 0.7];
/** A sketch looks at the die from above and to one side, or a cube would be only a square. */
const SKETCHED_FROM: Vector = [0.45, -0.45, 0.8];
const RIM = 0.02;
const NEAR = 1e-6;

const round = (value: number): number => Number(value.toFixed(3));
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const times = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];
const unit = (a: Vector): Vector => times(a, 1 / Math.hypot(...a));
const cross = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [b * z - c * y, c * x - a * z, a * y - b * x];

const both = (value: number): number[] => (value ? [value, -value] : [0]);
const mirrored = ([x, y, z]: Vector): Vector[] =>
  both(x).flatMap((a) => both(y).flatMap((b) => both(z).map((c): Vector => [a, b, c])));
const cycled = (point: Vector): Vector[] =>
  mirrored(point).flatMap(([x, y, z]): Vector[] => [
    [x, y, z],
    [y, z, x],
    [z, x, y],
  ]);

/** A d10's waist zigzags by just enough to keep each kite flat. */
const ZIGZAG = Math.tan(Math.PI / 10) ** 2;
const waist = (step: number): Vector => {
  const angle = (step * Math.PI) / 5;
  return [Math.cos(angle), Math.sin(angle), step % 2 ? ZIGZAG : -ZIGZAG];
};

const CUBE = mirrored([1, 1, 1]);
const VERTICES: Record<number, Vector[]> = {
  4: CUBE.filter(([x, y, z]) => x * y * z > 0),
  6: CUBE,
  8: cycled([1, 0, 0]),
  10: [...mirrored([0, 0, 1]), ...Array.from({ length: 10 }, (_, step) => waist(step))],
  12: [...CUBE, ...cycled([0, 1 / GOLDEN, GOLDEN])],
  20: cycled([0, 1, GOLDEN]),
};

interface Plane {
  axes: Axes;
  corners: Vector[];
}

/** A face is any plane through three vertices that has no vertex beyond it. Its first corner is its top. */
function planesOf(vertices: Vector[]): Plane[] {
  const planes: Plane[] = [];
  for (const [i, a] of vertices.entries()) {
    for (const [j, b] of vertices.slice(i + 1).entries()) {
      for (const c of vertices.slice(i + j + 2)) {
        const normal = unit(cross(minus(b, a), minus(c, a)));
        const out = times(normal, Math.sign(dot(normal, a)));
        const depth = dot(out, a);
        if (depth < NEAR || vertices.some((vertex) => dot(out, vertex) > depth + NEAR)) continue;
        if (planes.some(({ axes }) => dot(axes[2], out) > 1 - NEAR)) continue;
        // A cube's face stands on an edge, and every other on a point.
        const top = vertices === CUBE ? times(minus(a, times(b, -1)), 0.5) : a;
        const down = unit(minus(times(out, dot(out, top)), top));
        const corners = vertices.filter((vertex) => dot(out, vertex) > depth - NEAR);
        planes.push({ axes: [cross(down, out), down, out], corners });
      }
    }
  }
  return planes;
}

/** Puts each face's opposite half the list after it. A d4 has none. */
function paired(planes: Plane[]): Plane[] {
  const opposite = (plane: Plane): number => planes.findIndex(({ axes }) => dot(axes[2], plane.axes[2]) < NEAR - 1);
  const first = planes.filter((plane, index) => opposite(plane) < 0 || opposite(plane) > index);
  return [...first, ...first.flatMap((plane) => planes[opposite(plane)] ?? [])];
}

function build(vertices: Vector[]): Facet[] {
  const planes = paired(planesOf(vertices));
  const radius = Math.max(...vertices.map((vertex) => Math.hypot(...vertex)));
  const faceOn = (vector: Vector): Vector => planes[0]?.axes.map((axis) => dot(axis, vector)) as Vector;
  const drawn = (points: Vector[], right: Vector, down: Vector): string =>
    points.map((point) => [right, down].map((axis) => round(dot(point, axis) / radius))).join(" ");
  const eye = unit(SKETCHED_FROM);
  const eyeRight = unit(cross([0, 1, 0], eye));
  return planes.map(({ axes, corners }) => {
    const [right, down, out] = axes;
    const angle = (corner: Vector): number => Math.atan2(dot(corner, down), dot(corner, right));
    corners.sort((a, b) => angle(a) - angle(b));
    const reaches = corners.flatMap((corner) => [right, down].map((axis) => Math.abs(dot(corner, axis))));
    return {
      axes: axes.map((axis) => faceOn(axis).map(round)) as Axes,
      depth: round(dot(out, corners[0] as Vector) / radius),
      corners: drawn(corners, right, down),
      reach: round(Math.max(...reaches) / radius + RIM),
      light: round(Math.abs(dot(faceOn(out), LAMP))),
      sketch: dot(faceOn(out), eye) > 0 ? drawn(corners.map(faceOn), eyeRight, cross(eye, eyeRight)) : null,
    };
  });
}

const built = new Map<number, Facet[]>();

/** The faces of a die, the first towards the viewer. A die that no bag holds, such as a d7, borrows the d10's shape. */
export function facetsOf(sides: number): Facet[] {
  const shape = sides in VERTICES ? sides : 10;
  if (!built.has(shape)) built.set(shape, build(VERTICES[shape] as Vector[]));
  return built.get(shape) as Facet[];
}

/** Stands a flat element on this face of a die that can tumble. */
export function onSolid({ axes, depth }: Facet): string {
  return `matrix3d(${axes.flatMap((axis) => [...axis, 0])},0,0,0,1) translateZ(${depth / 2}em)`;
}

/** As CSS does with `rotateX() rotateY() rotateZ()`: the last named turns first. */
function tilted([x, y, z]: Vector, [aboutX, aboutY, aboutZ]: Tilt): Vector {
  const turned = (a: number, b: number, degrees: number): [number, number] => {
    const angle = (degrees * Math.PI) / 180;
    return [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
  };
  [x, y] = turned(x, y, aboutZ);
  [z, x] = turned(z, x, aboutY);
  [y, z] = turned(y, z, aboutX);
  return [x, y, z];
}

/** Puts it where that face is seen on a die at rest, with no third dimension. Null if the face is turned away. */
export function onFlat({ axes, depth }: Facet, tilt: Tilt): string | null {
  const [right, down, out] = axes.map((axis) => tilted(axis, tilt)) as Axes;
  if (out[2] < NEAR) return null;
  const [x, y] = times(out, depth / 2).map(round);
  return `translate(${x}em, ${y}em) matrix(${[right[0], right[1], down[0], down[1]].map(round)},0,0)`;
}

/** The number on each of `facetsOf(sides)`, with `face` first. Opposite faces add up as they do on a real die. */
export function numbersOn(sides: number, face: number): number[] {
  const across = (number: number): number => sides + 1 - number;
  const half = Array.from({ length: facetsOf(sides).length / 2 }, (_, index) => {
    const low = ((Math.min(face, across(face)) - 1 + index) % Math.ceil(sides / 2)) + 1;
    // High and low numbers take turns.
    return face > across(face) === (index % 2 === 0) ? across(low) : low;
  });
  return [...half, ...half.map(across)];
}
