import type { ReactNode } from "react";
import { Input } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";

interface Props<Named> {
  label: string;
  optional?: boolean;
  of: Named;
  onChange(named: Named): void;
}

export function NameField<Named extends { name: string }>({ label, optional, of, onChange }: Props<Named>): ReactNode {
  return (
    <Input
      required={!optional}
      label={label}
      maxLength={LIMITS.name}
      value={of.name}
      onChange={(name) => onChange({ ...of, name })}
    />
  );
}
