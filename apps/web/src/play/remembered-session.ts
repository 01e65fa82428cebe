// Kept in the history entry, so that Back or a reload shows the same session, even once it is over.

export function rememberedSession(): string | undefined {
  return (history.state as { sessionId?: string } | null)?.sessionId;
}

export function rememberSession(sessionId: string | undefined): void {
  history.replaceState({ sessionId }, '');
}
