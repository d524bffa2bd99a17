// A request that changes a record leaves its id in that record. Sent again, it is recognised there and
// takes no effect, and remembering it has cost no extra row.

/** Enough to cover the longest round. */
const KEPT = 150;

export function withReceipt<Changed extends { receipts: string[] }>(
  record: Changed,
  id: string | undefined,
): Changed {
  return id === undefined
    ? record
    : { ...record, receipts: [...record.receipts.slice(1 - KEPT), id] };
}
