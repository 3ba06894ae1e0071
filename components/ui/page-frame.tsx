import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { cn } from "@/lib/cn";
import { Button } from "./button";
import { OnceReady } from "./once-ready";

interface Props {
  title: string;
  back: { href: string; label: string };
  narrow?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A page for reading, away from the table. */
export function PageFrame({ title, back, narrow, actions, children }: Props): ReactNode {
  return (
    <main className={cn("mx-auto grid grid-cols-1 gap-6 p-4 pb-16 sm:px-8", narrow ? "max-w-3xl" : "max-w-7xl")}>
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <Button asChild variant="ghost" size="sm" className="mr-auto -ml-2">
          <Link href={back.href} prefetch={false}>
            <ArrowLeft aria-hidden />
            {back.label}
          </Link>
        </Button>
        {actions}
      </div>
      <h1 className="font-display text-2xl leading-tight font-semibold sm:text-4xl">{title}</h1>
      <OnceReady>{children}</OnceReady>
    </main>
  );
}
