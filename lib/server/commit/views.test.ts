import { expect, test } from "vitest";
import { viewFor } from "@/lib/campaign/views/view";
import { applyPatch } from "@/lib/protocol/patch";
import { topicOf, viewersOf } from "@/lib/server/store/viewers";
import { randomPlay } from "@/test/support/random-play";
import { patchBetween } from "./views";

test.each([1, 2])("what is kept between commands never gives a viewer a wrong patch (seed %i)", (seed) => {
  // A copy shares no object with the state, so nothing remembered can reach its view.
  const afresh = (state, viewer) => viewFor(structuredClone(state), viewer);
  let operations = 0;
  for (const { before, table } of randomPlay(seed, 120)) {
    for (const was of viewersOf(before)) {
      const viewer = viewersOf(table.state).find((each) => topicOf(table.state, each) === topicOf(before, was));
      if (!viewer) continue;
      const patch = patchBetween(before, was, table.state, viewer);
      expect(applyPatch(afresh(before, was), patch)).toEqual(afresh(table.state, viewer));
      operations += patch.length;
    }
  }
  expect(operations).toBeGreaterThan(100);
});
