import { TABLE_LIMITS } from "../../table/limits.js";
import type { RefusalReason } from "../../table/protocol.js";
import { t } from "../shell/voice.js";

export function refusalText(reason: RefusalReason): string {
  return t("table-refused", { reason, seats: TABLE_LIMITS.seats, tables: TABLE_LIMITS.tables });
}
