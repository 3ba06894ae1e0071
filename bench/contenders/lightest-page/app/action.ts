"use server";

export async function increase(count: number): Promise<number> {
  return count + 1;
}
