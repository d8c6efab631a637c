import { BowlingError } from "../errors.js";

declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const SAMPLE_LENGTH = 4096;

/** What Windows-1252 puts at 0x80 to 0x9f. Some releases of Node decode those bytes as Latin-1 controls. */
const WINDOWS_1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, each with or without a byte order mark. */
export function decode(bytes: Uint8Array): string {
  const text = decodeUtf16(bytes) ?? decodeUtf8(bytes) ?? decodeWindows1252(bytes);
  if (isBinary(text.slice(0, SAMPLE_LENGTH))) throw new BowlingError({ code: "file-binary" });
  return text;
}

function decodeUtf16(bytes: Uint8Array): string | null {
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  // Digits and marks are ASCII, so without a mark UTF-16 shows as a zero in most of every other byte.
  const hasZerosAt = (parity: number): boolean =>
    4 * sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length;
  const [first, second] = sample;
  if ((first === 0xff && second === 0xfe) || hasZerosAt(1)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || hasZerosAt(0)) return new TextDecoder("utf-16be").decode(bytes);
  return null;
}

function decodeUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder("windows-1252").decode(bytes);
  return text.replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
}

/** A stray control character, or the escapes of a coloured log, do not make a text binary. */
function isBinary(sample: string): boolean {
  const controls = sample.replaceAll("\u001b", "").match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return sample.startsWith("%PDF") || controls > sample.length / 20;
}
