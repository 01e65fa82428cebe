import { Parser } from 'htmlparser2';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { size, UnreadableFile } from '../refusals.ts';

const MAX_PARTS = 5_000;
const MAX_XML_DEPTH = 64;

export interface XmlHandlers {
  /** Names come without their namespace prefix. */
  open?: (name: string, attributes: Record<string, string | undefined>, parent?: string) => void;
  text?: (text: string, path: string[]) => void;
  close?: (name: string) => void;
}

/** The zip file that a workbook is, with a cap on how much may be unpacked from it. */
export class Archive {
  readonly #zip: ZipFile;
  readonly #parts: Map<string, Entry>;
  readonly #maxUnpacked: number;
  #unpacked = 0;

  private constructor(zip: ZipFile, parts: Map<string, Entry>, maxUnpacked: number) {
    this.#zip = zip;
    this.#parts = parts;
    this.#maxUnpacked = maxUnpacked;
  }

  static async open(bytes: Uint8Array, maxUnpacked: number): Promise<Archive> {
    try {
      const zip = await fromBufferPromise(
        Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
      );
      if (zip.entryCount > MAX_PARTS) throw new UnreadableFile('The workbook has too many parts.');
      const parts = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) parts.set(entry.fileName, entry);
      return new Archive(zip, parts, maxUnpacked);
    } catch (error) {
      throw damaged(error);
    }
  }

  has(path: string): boolean {
    return this.#parts.has(path);
  }

  /** Counts bytes against the cap. */
  spend(bytes: number): void {
    this.#unpacked += bytes;
    if (this.#unpacked <= this.#maxUnpacked) return;
    throw new UnreadableFile(
      `The workbook unpacks to more than ${size(this.#maxUnpacked)}, too much for a file of its size. Save it as CSV.`,
    );
  }

  /** Streams a part through the handlers. A part that is absent is read as empty. */
  async readXml(path: string, handlers: XmlHandlers): Promise<void> {
    const entry = this.#parts.get(path);
    if (!entry) return;
    // The stated size can be trusted: yauzl stops a stream that runs past it.
    this.spend(entry.uncompressedSize);
    const parser = xmlParser(handlers);
    try {
      const stream = await this.#zip.openReadStreamPromise(entry);
      const decoder = new TextDecoder();
      for await (const chunk of stream)
        parser.write(decoder.decode(chunk as Buffer, { stream: true }));
      parser.end();
    } catch (error) {
      throw damaged(error);
    }
  }
}

const damaged = (cause: unknown) =>
  cause instanceof UnreadableFile
    ? cause
    : new UnreadableFile('The workbook is damaged, or is not an xlsx file.', { cause });

function xmlParser({ open, text, close }: XmlHandlers): Parser {
  const path: string[] = [];
  return new Parser(
    {
      onopentag(fullName, attributes) {
        const name = fullName.slice(fullName.indexOf(':') + 1);
        open?.(name, attributes, path.at(-1));
        if (path.push(name) > MAX_XML_DEPTH) throw new Error('XML nested too deeply');
      },
      ontext: (content) => text?.(content, path),
      onclosetag() {
        const name = path.pop() ?? '';
        close?.(name);
      },
    },
    { xmlMode: true },
  );
}
