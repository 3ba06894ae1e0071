import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";
import { Loading } from "@/components/ui/deferred";

export interface Loadable<Value> {
  data: Value | undefined;
  error: Error | null;
  isFetching: boolean;
  refetch(): unknown;
}

/** Stands in for a query's data while it loads, or says why it did not. */
export function Loaded<Value>({
  query,
  children,
}: {
  query: Loadable<Value>;
  children?(value: Value): ReactNode;
}): ReactNode {
  if (query.data !== undefined && !query.error) return children?.(query.data);
  if (query.isFetching) return <Loading />;
  if (!query.error) return null;
  return (
    <div className="grid justify-items-start gap-2">
      <Warning>{query.error.message}</Warning>
      <Button size="sm" onClick={() => query.refetch()}>
        Try again
      </Button>
    </div>
  );
}
