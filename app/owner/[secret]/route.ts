import { redirect } from "next/navigation";
import { becomeOwner } from "@/lib/server/http/owner";

/** The address that the launcher prints and opens. The redirect takes the secret out of the address bar. */
export async function GET(_: Request, { params }: { params: Promise<{ secret: string }> }): Promise<never> {
  redirect((await becomeOwner((await params).secret)) ? "/" : "/owner");
}
