import type { ReactNode } from "react";
import { SeeThrough } from "@/components/screens/board/see-through";

export default function BoardLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SeeThrough />
      {children}
    </>
  );
}
