import { Loading, onDemand } from "@/components/ui/deferred";

/** Importing needs the server anyway, and its code is large. */
export const ImportCharacters = onDemand(
  () => import("./import-characters").then((module) => module.ImportCharacters),
  <Loading />,
);
