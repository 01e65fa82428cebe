import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Browsers offer their own SHA-256 only over https, and the check must work on a LAN too. */
export function sealHolds(commitment: string, side: string, nonce: string): boolean {
  return bytesToHex(sha256(utf8ToBytes(`${side}:${nonce}`))) === commitment;
}
