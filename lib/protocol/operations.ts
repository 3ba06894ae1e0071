import type { Operations } from "./operation";
import { BOARD_OPERATIONS } from "./operations/board";
import { BRIDGE_OPERATIONS } from "./operations/bridges";
import { CAMPAIGN_OPERATIONS } from "./operations/campaigns";
import { CHRONICLE_OPERATIONS } from "./operations/chronicle";
import { HISTORY_OPERATIONS } from "./operations/history";
import { HOST_OPERATIONS } from "./operations/host";
import { SEAT_OPERATIONS } from "./operations/seats";
import { SHEET_OPERATIONS } from "./operations/sheets";
import { TRANSFER_OPERATIONS } from "./operations/transfer";

/** Every route under /api/v1. The OpenAPI document is made from this list, and a test holds it to app/api. */
export const OPERATIONS: Operations = {
  ...CAMPAIGN_OPERATIONS,
  ...HISTORY_OPERATIONS,
  ...SEAT_OPERATIONS,
  ...SHEET_OPERATIONS,
  ...CHRONICLE_OPERATIONS,
  ...BOARD_OPERATIONS,
  ...BRIDGE_OPERATIONS,
  ...TRANSFER_OPERATIONS,
  ...HOST_OPERATIONS,
};
