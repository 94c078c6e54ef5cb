export type PlistValue = string | number | boolean | Date | Uint8Array | null | readonly PlistValue[] | PlistDictionary;

export interface PlistDictionary {
  readonly [key: string]: PlistValue;
}
