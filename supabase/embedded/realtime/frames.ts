/** Version 2.0.0 of the Realtime wire protocol: JSON arrays, and binary frames for broadcasts. */

const PUSH_KIND = 3;
const DELIVERY_KIND = 4;
const PUSH_HEADER_BYTES = 7;
const JSON_ENCODING = 1;

export type Fields = Record<string, unknown>;

export interface Frame {
  joinRef: string | null;
  ref: string | null;
  topic: string;
  event: string;
  payload: Fields;
  /** For a binary broadcast: the frame that its receivers get. */
  delivery?: Buffer;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function encode({ joinRef, ref, topic, event, payload }: Frame): string {
  return JSON.stringify([joinRef, ref, topic, event, payload]);
}

/** A message from the server that answers nothing. */
export function encodePush(topic: string, event: string, payload: Fields): string {
  return encode({ joinRef: null, ref: null, topic, event, payload });
}

export function encodeReply(to: Frame, status: 'ok' | 'error', response: Fields = {}): string {
  return encode({ ...to, event: 'phx_reply', payload: { status, response } });
}

/** A broadcast that the server itself sends. */
export function encodeDelivery(topic: string, event: string, meta: Fields, json: string): Buffer {
  const parts = [topic, event, JSON.stringify(meta)].map((part) => Buffer.from(part));
  const header = Buffer.of(DELIVERY_KIND, ...parts.map(({ length }) => length), JSON_ENCODING);
  return Buffer.concat([header, ...parts, Buffer.from(json)]);
}

/** Returns null for anything that is not a frame. */
export function decode(data: Buffer, isBinary: boolean): Frame | null {
  try {
    return isBinary ? decodeBroadcast(data) : decodeText(data.toString());
  } catch {
    return null;
  }
}

function decodeText(text: string): Frame | null {
  const [joinRef, ref, topic, event, payload] = JSON.parse(text) as unknown[];
  if (typeof topic !== 'string' || typeof event !== 'string') return null;
  return { joinRef: refOf(joinRef), ref: refOf(ref), topic, event, payload: fieldsOf(payload) };
}

function refOf(value: unknown): string | null {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : null;
}

/** The header holds the kind, five lengths and the payload's encoding. The payload is never read. */
function decodeBroadcast(data: Buffer): Frame | null {
  if (data.readUInt8(0) !== PUSH_KIND) return null;
  let offset = PUSH_HEADER_BYTES;
  const take = (lengthAt: number): Buffer =>
    data.subarray(offset, (offset += data.readUInt8(lengthAt)));
  const [joinRef, ref, topic, event] = [take(1), take(2), take(3), take(4), take(5)];
  if (offset > data.length) return null;

  const header = Buffer.of(DELIVERY_KIND, topic.length, event.length, 0, data.readUInt8(6));
  return {
    joinRef: joinRef.toString() || null,
    ref: ref.toString() || null,
    topic: topic.toString(),
    event: 'broadcast',
    payload: {},
    delivery: Buffer.concat([header, topic, event, data.subarray(offset)]),
  };
}
