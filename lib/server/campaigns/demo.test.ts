import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { asDemoId } from "@/lib/protocol/demo";
import { api, withBackend } from "@/test/support/app";
import { createCampaign, listCampaigns } from "./campaigns";
import { createDemo, MOST_DEMOS } from "./demo";

withBackend();

test("a new demo sweeps away the oldest one past the limit, and no real campaign", async () => {
  const real = await api.create({}, "The Long Dark");
  const left = Array.from({ length: MOST_DEMOS }, () => asDemoId(randomUUID()));
  for (const id of left) await createCampaign({ name: "The Long Dark" }, { address: id }, id);
  const { dm } = await createDemo({ address: "127.0.0.1" });
  expect((await listCampaigns({})).map(({ id }) => id)).toEqual([real.campaignId, ...left.slice(1), dm.campaignId]);
});
