import type { ReactNode } from "react";
import { Seated, type SeatedProps } from "@/app/seated";

export default function DmLayout(props: SeatedProps): ReactNode {
  return <Seated seat="dm" {...props} />;
}
