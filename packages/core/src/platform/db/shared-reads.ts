type Read<Value> = () => Promise<Value>;

/**
 * Lets callers of the same read share one. Nobody joins a read that has begun, which might miss a
 * change that they know of: they wait for it, and share the next. So no answer is ever stale.
 */
export function createSharedReads<Value>(): (key: string, read: Read<Value>) => Promise<Value> {
  const lines = new Map<string, { running: Promise<Value>; next?: Promise<Value> }>();

  function share(key: string, read: Read<Value>): Promise<Value> {
    const line = lines.get(key);
    if (line) return (line.next ??= line.running.then(() => share(key, read)));

    const running = read().finally(() => lines.delete(key));
    lines.set(key, { running });
    return running;
  }
  return share;
}
