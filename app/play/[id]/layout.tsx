import type { ReactNode } from "react";
import { Seated, type SeatedProps } from "@/app/seated";

export default function PlayerLayout(props: SeatedProps): ReactNode {
  return <Seated seat="player" {...props} />;
}
