import { createContext, type ReactNode } from "react";

/** What a page must be able to say even while a dialog covers it. */
export const DialogNotice = createContext<ReactNode>(null);
