// What was typed, kept in this browser for each user and problem, and the language that each user chose last. No draft
// is ever written over by a page that has not seen it: it is set aside, and the editor offers it.

const MOST_ASIDE = 10;

export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null; // Storage may be switched off.
  }
}

export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false; // Or full.
  }
}

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The user is empty for a visitor. isWork tells a draft that someone typed from an empty one, or from starter code. */
export function draftsOf(user, problem, isWork) {
  const keyOf = (owner) => `gavel.draft.${owner}.${problem}`;
  const asideKey = `gavel.aside.${user}.${problem}`;
  const languageKey = `gavel.language.${user}`;
  const stored = () => read(keyOf(user));
  const aside = () => read(asideKey) ?? [];
  const keepAside = (drafts) => write(asideKey, drafts.length > 0 ? drafts.slice(0, MOST_ASIDE) : null);
  let seen = null;

  /** Returns whether it could. */
  function save(draft) {
    const other = stored();
    const unseen = isWork(other) && !same(other, seen) && other.source !== draft.source;
    if (unseen && !keepAside([{ ...other, from: "in another tab" }, ...aside()])) return false;
    const kept = draft.source || draft.input ? draft : null;
    if (!write(keyOf(user), kept)) return false;
    seen = kept;
    return true;
  }

  /** What was typed before signing in becomes the draft, unless there is one already. */
  function takeVisitors() {
    const typed = read(keyOf(""));
    const own = stored();
    if (!user || !typed) return;
    const conflict = isWork(own) && (own.source !== typed.source || (typed.input && own.input !== typed.input));
    let kept = true;
    if (!isWork(own)) kept = write(keyOf(user), typed);
    else if (conflict && isWork(typed)) kept = keepAside([{ ...typed, from: "while signed out" }, ...aside()]);
    if (kept) write(keyOf(""), null);
  }

  takeVisitors();
  return {
    language: () => read(languageKey),
    rememberLanguage: (language) => write(languageKey, language),
    load: () => (seen = stored()),
    changedElsewhere: () => !same(stored(), seen),
    save,
    /** The first of the drafts that were set aside, with where it is from. */
    other: () => aside()[0],
    discardOther: () => keepAside(aside().slice(1)),
    /** Returns whether it could. */
    setAside: (draft) => keepAside([{ ...draft, from: "earlier" }, ...aside().filter((other) => !same(other, { ...draft, from: "earlier" }))]),
    /** Sets this one aside in place of the other, and returns that. */
    swap(current) {
      const [other, ...rest] = aside();
      return keepAside(isWork(current) ? [...rest, { ...current, from: "earlier" }] : rest) ? other : undefined;
    },
  };
}
