import type { Metadata } from "next";

export const metadata: Metadata = { title: "Rules" };

export { RulesEditor as default } from "@/components/features/rules/editor/rules-editor";
