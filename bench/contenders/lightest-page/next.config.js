// @ts-check
import { fileURLToPath } from "node:url";

/** @type {import("next").NextConfig} */
export default {
  // It uses the product's own copy of Next.
  turbopack: { root: fileURLToPath(new URL("../../..", import.meta.url)) },
  typescript: { ignoreBuildErrors: true },
};
