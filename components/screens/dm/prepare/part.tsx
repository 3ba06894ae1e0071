import { type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

interface Props {
  name: string;
  /** Shown in place of the name. */
  title?: string;
  Icon: LucideIcon;
  onRemove(): void;
  children: ReactNode;
}

/** One cue of a scene, or one drain of a creature, in its form. */
export function Part({ name, title = name, Icon, onRemove, children }: Props): ReactNode {
  return (
    <fieldset aria-label={name} className="grid min-w-0 gap-2 rounded-xl border p-3 pt-1">
      <div className="-mr-2 flex items-center gap-1.5 font-bold">
        <Icon aria-hidden className="size-4 text-soul" /> {title}
        <Button
          variant="ghost"
          size="sm"
          className="ml-auto"
          aria-label={`Remove ${name.toLowerCase()}`}
          onClick={onRemove}
        >
          <X aria-hidden />
        </Button>
      </div>
      {children}
    </fieldset>
  );
}
