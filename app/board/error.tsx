"use client";

// The same page as everywhere else, but inside this folder's layout, which keeps it off a stream.
export { default } from "../error";
