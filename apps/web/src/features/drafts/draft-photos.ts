// Photos are too large for localStorage. As with the text, a form works if this storage fails.

const DATABASE = 'drafts';
const STORE = 'photos';

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });
}

/** Requests to open are served in order, so a removal never overtakes an earlier write. */
async function withStore<Result>(
  action: (store: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    const opening = indexedDB.open(DATABASE);
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(STORE));
    const database = await resultOf(opening);
    try {
      return await action(database.transaction(STORE, 'readwrite').objectStore(STORE));
    } finally {
      database.close();
    }
  } catch {
    return undefined;
  }
}

export function readDraftPhotos(name: string): Promise<unknown> {
  return withStore((store) => resultOf<unknown>(store.get(name)));
}

export function saveDraftPhotos(name: string, photos: unknown[]): void {
  void withStore((store) => store.put(photos, name));
}

export function removeDraftPhotos(unwanted: (name: string) => boolean): void {
  void withStore(async (store) => {
    for (const name of await resultOf(store.getAllKeys())) {
      if (typeof name === 'string' && unwanted(name)) store.delete(name);
    }
  });
}
