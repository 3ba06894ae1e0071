import { CircleCheck, CircleX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { runDoctor } from "@/app/computer/actions";
import { Action } from "@/components/ui/action";
import { Card, Disclosure, Hint } from "@/components/ui/card";
import type { Computer } from "@/lib/protocol/host";
import { useOwnerAction } from "./use-owner-action";

type Findings = Awaited<ReturnType<Computer["examine"]>>;

function List({ findings }: { findings: Findings }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-1.5 text-sm empty:hidden">
      {findings.map(({ claim, faults }) => (
        <li key={claim} className="flex gap-2">
          {faults.length === 0 ? (
            <CircleCheck aria-label="Passed" className="mt-0.5 size-4 shrink-0 text-soul" />
          ) : (
            <CircleX aria-label="Failed" className="mt-0.5 size-4 shrink-0 text-blood" />
          )}
          <div className="min-w-0">
            {claim}
            {faults.map(({ fault, fix }) => (
              <p key={fault} className="text-mist">
                <span className="text-blood">{fault}</span> {fix}
              </p>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Doctor(): ReactNode {
  const [run, problem] = useOwnerAction();
  const [findings, setFindings] = useState<Findings | null>(null);
  const failed = findings?.filter(({ faults }) => faults.length > 0) ?? [];
  return (
    <Card title="Is all well?" className="sm:p-5">
      <Hint>The checks try the database and live updates, and read every campaign through. Play can go on.</Hint>
      <Action run={() => run(runDoctor(), setFindings)}>Run the checks</Action>
      {problem}
      <p role="status" className="font-bold empty:hidden">
        {findings && (failed.length > 0 ? `${failed.length} of ${findings.length} checks failed.` : "All is well.")}
      </p>
      <List findings={failed} />
      {findings && (
        <Disclosure summary="What passed">
          <List findings={findings.filter((each) => !failed.includes(each))} />
        </Disclosure>
      )}
    </Card>
  );
}
