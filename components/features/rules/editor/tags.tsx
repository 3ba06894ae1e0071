"use client";

import { Plus, X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Hint } from "@/components/ui/card";
import { Checkbox, Input } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import { withoutUndefined } from "@/lib/campaign/schema/parse";
import type { DraftTag } from "@/lib/packs/draft";
import { withTagRenamed } from "@/lib/packs/draft-tags";
import {
  CHANGEABLE_NAMES,
  momentNames,
  PLAIN_CHANGES,
  type PlainChange,
  plainChangeIn,
  tagInWords,
} from "@/lib/rulebook/tag-words";
import { changeBlank } from "@/lib/rules/house/check-pack";
import type { Formula } from "@/lib/rules/pack/formula";
import { CHANGEABLE, type Changeable } from "@/lib/rules/pack/pack";
import { MOMENTS } from "@/lib/rules/pack/tag";
import { CountBlank, PartButton, SelectBlank, Wrong } from "./blanks";
import { type Editing, useEditing, useProblem } from "./editing";
import { FormulaBlank, WithFormulaHelp } from "./formula-blank";
import { SecretBadge, Shelf } from "./shelf";

const HOWS = Object.keys(PLAIN_CHANGES) as PlainChange["how"][];
const USUAL_STEP = 2;

const PLACES = [
  ["table", "on the table"],
  ["character", "on a character"],
  ["either", "on either"],
  ["cast", "chosen for a cast"],
] as const;

function Change({
  changed,
  formula,
  free,
  path,
  onChange,
}: {
  changed: Changeable;
  formula: Formula;
  /** What the tag does not change yet. */
  free: Changeable[];
  path: string;
  onChange(changes: [Changeable, Formula][]): void;
}): ReactNode {
  const [isTyped, setTyped] = useState(false);
  const plain = isTyped ? null : plainChangeIn(formula);
  const problem = useProblem(`${path}.changes.${changed}`);
  const set = (next: Formula): void => onChange([[changed, next]]);
  return (
    <li className="font-serif text-lg">
      <SelectBlank
        label="What changes"
        value={changed}
        options={[changed, ...free].map((each) => [each, CHANGEABLE_NAMES[each]])}
        onChange={(next) => onChange([[next, formula]])}
      />{" "}
      is{" "}
      {plain?.by !== undefined && (
        <>
          <CountBlank label="By how much" value={plain.by} onChange={(by) => set(PLAIN_CHANGES[plain.how](by))} />{" "}
        </>
      )}
      <SelectBlank<PlainChange["how"] | null>
        label="How it changes"
        value={plain?.how ?? null}
        options={[...HOWS.map((how) => [how, how] as const), [null, "a formula:"]]}
        onChange={(how) => {
          setTyped(!how);
          if (how) set(PLAIN_CHANGES[how](plain?.by ?? USUAL_STEP));
        }}
      />{" "}
      {!plain && (
        <FormulaBlank
          label="The formula"
          blank={changeBlank(changed)}
          problem={problem}
          value={formula}
          onChange={(next) => {
            setTyped(true);
            set(next);
          }}
        />
      )}
      <PartButton aria-label="Remove this change" onClick={() => onChange([])}>
        <X aria-hidden />
      </PartButton>
      <Wrong>{problem}</Wrong>
    </li>
  );
}

/** Undefined for a tag whose name players must read. */
function isSecret({ draft, typed }: Editing, { id }: DraftTag): boolean | undefined {
  return typed.rules.tags[draft.tags.findIndex((tag) => tag.id === id)]?.secret;
}

function TagBuilder({
  tag,
  path,
  onChange,
}: {
  tag: DraftTag;
  path: string;
  onChange(tag: DraftTag): void;
}): ReactNode {
  const editing = useEditing();
  const { typed, edit } = editing;
  const secret = isSecret(editing, tag);
  const playsIncarnum = typed.settings.systems.includes("incarnum");
  const lastName = useRef(tag.name);
  const nameProblem = useProblem(`${path}.name`);
  const change = (some: Partial<DraftTag>): void => onChange(withoutUndefined({ ...tag, ...some }));
  const changes = Object.entries(tag.changes ?? {}) as [Changeable, Formula][];
  const setChanges = (next: typeof changes): void =>
    change({ changes: next.length > 0 ? Object.fromEntries(next) : undefined });
  const free = CHANGEABLE.filter(
    (each) => tag.changes?.[each] === undefined && (!tag.chosen || each.startsWith("strain")),
  );
  const moments = momentNames(typed.settings);

  function followName(): void {
    const [from, to] = [lastName.current, tag.name.trim()];
    if (nameProblem || from === to) return;
    lastName.current = to;
    edit((draft) => withTagRenamed(draft, from, to));
  }

  return (
    <>
      <Input
        label="Tag name"
        className="max-w-sm"
        maxLength={LIMITS.name}
        problem={nameProblem}
        value={tag.name}
        onChange={(name) => change({ name })}
        onFocus={({ target }) => tag.name.startsWith("New tag") && target.select()}
        onBlur={followName}
      />
      <WithFormulaHelp>
        <p className="font-serif text-lg">
          While it is{" "}
          <SelectBlank<(typeof PLACES)[number][0]>
            label="Where it is"
            value={tag.chosen ? "cast" : (tag.on ?? "either")}
            options={PLACES}
            onChange={(place) =>
              change(
                place === "cast"
                  ? { chosen: true, on: undefined, until: undefined }
                  : { chosen: undefined, on: place === "either" ? undefined : place },
              )
            }
          />
          {!tag.chosen && (
            <>
              , until{" "}
              <SelectBlank
                label="Until"
                value={tag.until}
                options={[
                  [undefined, "it is removed"],
                  ...MOMENTS.filter((each) => playsIncarnum || each !== "shortRest").map(
                    (each) => [each, moments[each]] as const,
                  ),
                ]}
                onChange={(until) => change({ until })}
              />
            </>
          )}
          {changes.length > 0 ? ":" : ", triggers can count it."}
        </p>
        <ul className="empty:hidden">
          {changes.map(([changed, formula], index) => (
            <Change
              key={index}
              {...{ changed, formula, free, path }}
              onChange={(next) => setChanges(changes.toSpliced(index, 1, ...next))}
            />
          ))}
        </ul>
        {playsIncarnum && free[0] && (
          <PartButton
            className="-ml-1.5 justify-self-start"
            onClick={() => setChanges([...changes, [free[0] ?? "strainDc", PLAIN_CHANGES.lower(USUAL_STEP)]])}
          >
            <Plus aria-hidden /> {changes.length > 0 ? "And also" : "Change a rule"}
          </PartButton>
        )}
      </WithFormulaHelp>
      {secret !== undefined && (
        <Checkbox checked={secret} onChange={(on) => change({ secret: on })}>
          Keep it secret<span className="text-mist">: only you see it, and only secret triggers count it</span>
        </Checkbox>
      )}
      <Hint>
        {tag.chosen
          ? "Each caster gets a chip for it, beside Bless."
          : `Switch it ${tag.on === "character" ? "in a character’s window" : "on your panel"}, by a scene’s cue or by a trigger.`}
      </Hint>
    </>
  );
}

export function Tags(): ReactNode {
  const editing = useEditing();
  const { draft, edit, typed } = editing;
  const changes = typed.settings.systems.includes("incarnum") && {
    changes: { strainDc: PLAIN_CHANGES.lower(USUAL_STEP) },
  };
  return (
    <Shelf<DraftTag>
      shelf="tags"
      items={draft.tags}
      onChange={(tags) => edit(() => ({ tags }))}
      nameOf={({ name }) => name}
      create={(id, name) => ({ id, name, on: "table", ...changes })}
      badges={(tag) => isSecret(editing, tag) && <SecretBadge />}
      summary={(tag) => <p className="font-serif text-lg">{tagInWords(tag, typed.settings)}</p>}
      editor={(tag, path, onChange) => <TagBuilder {...{ tag, path, onChange }} />}
    />
  );
}
