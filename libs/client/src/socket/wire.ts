export interface WireListener {
  onOpen(): void;
  onText(text: string): void;
  /** With the server's close code, if it sent one. */
  onClose(code?: number): void;
}

/** What the client needs of a WebSocket. The `browser` field of package.json picks who dials. */
export interface Wire {
  send(text: string): void;
  hangUp(): void;
}

export type Dial = (url: string, listener: WireListener) => Wire;
