"use client";

import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "@/lib/cn";

/** A file input stretched over the whole area, so the browser itself handles both the drop and the picker. */
export function FileDrop({
  label,
  multiple,
  onFiles,
}: {
  label: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <label
      className={cn(
        "relative flex min-h-20 items-center justify-center gap-2 rounded-xl border p-3",
        "text-center outline-offset-2 outline-soul hover:text-moon has-focus-visible:outline-2",
        over ? "border-soul bg-dusk text-moon" : "border-dashed border-edge text-mist",
      )}
    >
      <Upload aria-hidden className="size-5 shrink-0" />
      {label}
      <input
        type="file"
        multiple={multiple}
        className="absolute inset-0 w-full cursor-pointer opacity-0"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Or choosing the same file again, once fixed, would do nothing.
          target.value = "";
        }}
      />
    </label>
  );
}
