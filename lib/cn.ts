/** Joins class names, and settles no clash between them: see components/ui/parts.css. */
export { clsx as cn } from "clsx";
