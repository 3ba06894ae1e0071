import jsep from "jsep";

const OPERATORS = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
]);

const FUNCTIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({
    min: Math.min,
    max: Math.max,
    floor: Math.floor,
    ceil: Math.ceil,
    round: Math.round,
    abs: Math.abs,
  }),
);

/** NaN unless the text is plain arithmetic. */
export function calculate(arithmetic: string): number {
  if (arithmetic.trim() === "") return 0;
  try {
    return valueOfNode(jsep(arithmetic));
  } catch {
    return Number.NaN;
  }
}

/** Walks the parsed tree, so that nothing but arithmetic can ever run. */
function valueOfNode(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      return typeof node.value === "number" ? node.value : Number.NaN;
    case "UnaryExpression":
      return OPERATORS.get(node.operator)?.(0, valueOfNode(node.argument)) ?? Number.NaN;
    case "BinaryExpression":
      return OPERATORS.get(node.operator)?.(valueOfNode(node.left), valueOfNode(node.right)) ?? Number.NaN;
    case "CallExpression":
      return FUNCTIONS.get(String(node.callee.name))?.(...node.arguments.map(valueOfNode)) ?? Number.NaN;
    default:
      return Number.NaN;
  }
}
