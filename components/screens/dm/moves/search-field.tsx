import type { ReactNode } from "react";
import { Input } from "@/components/ui/input";

interface Props {
  label: string;
  value: string;
  onChange(query: string): void;
  onEnter(): void;
}

/** A search box within a form. Enter is for taking the first match, and does not send the form. */
export function SearchField({ onEnter, ...props }: Props): ReactNode {
  return (
    <Input
      {...props}
      type="search"
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        onEnter();
      }}
    />
  );
}
