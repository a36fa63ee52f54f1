// All that the library reads or watches of React's private state in a browser. Each function finds nothing in
// a React that keeps that state elsewhere, and says what its caller then assumes.

type Fields = Record<string, unknown>;

/** React's record of one element. Each has a twin, and the two take turns in being on the screen. */
export interface Fiber {
  tag: number;
  key: string | null;
  return: Fiber | null;
  child: Fiber | null;
  sibling: Fiber | null;
  alternate: Fiber | null;
  memoizedProps: Fields;
  memoizedState: Fields | null;
  stateNode: unknown;
}

interface Root {
  current: Fiber;
  /** Sets of lanes, as bits. A lane holds updates that render together. */
  pendingLanes: number;
  suspendedLanes: number;
  pingedLanes: number;
}

const CLASS = 1;
const ROOT = 3;
const PROVIDER = 10;
const SUSPENSE = 13;
const OFFSCREEN = 22;
/** The lanes of ordinary updates, which lie below those of transitions. */
const ORDINARY_LANES = 2 ** 6 - 1;
/** The higher lanes are for what the person does not see. */
const VISIBLE_LANES = 2 ** 27 - 1;

/** React marks a node with a key that ends in a random text. */
function fiberOf(node: Node, mark: string): Fiber | undefined {
  const key = Object.keys(node).find((each) => each.startsWith(mark));
  return key ? ((node as unknown as Record<string, Fiber | null>)[key] ?? undefined) : undefined;
}

/** The outermost React roots in a part of the document. */
function findRoots(node: ParentNode | undefined = globalThis.document): Root[] {
  const root = node && (fiberOf(node, '__reactContainer$')?.stateNode as Root | undefined);
  return root ? [root] : Array.from(node?.children ?? []).flatMap((child) => findRoots(child));
}

/** The elements on the screen, without those that an `<Activity>` or a fallback hides. */
function shownFibers(): Fiber[] {
  const fibers = findRoots().map(({ current }) => current);
  for (const { tag, memoizedState, child } of fibers) {
    if (tag === OFFSCREEN && memoizedState) continue;
    for (let each = child; each; each = each.sibling) fibers.push(each);
  }
  return fibers;
}

/** Whether a context on the screen has such a value. Without React's state, the answer is yes. */
export function showsContext(isIt: (value: unknown) => boolean): boolean {
  const fibers = shownFibers();
  return (
    !fibers.length || fibers.some(({ tag, memoizedProps }) => tag === PROVIDER && isIt(memoizedProps.value))
  );
}

/** Something that shows in place of a part of the page. */
export interface StandIn {
  /** `redirect` and `not_found` are boundaries of Next.js. */
  kind: 'fallback' | 'redirect' | 'not_found' | 'crash';
  /** Whether it is a router's own boundary, which stands for a whole page. */
  isOfRouter: boolean;
  /** Equal for one stand-in at two times. */
  marks: unknown[];
}

function standInOf(fiber: Fiber): StandIn | [] {
  const { tag, child, alternate, memoizedProps: props, memoizedState: state } = fiber;
  if (tag === SUSPENSE && state) return { kind: 'fallback', isOfRouter: false, marks: [fiber, alternate] };
  // An error that no boundary catches empties the root.
  if (tag === ROOT && !child) return { kind: 'crash', isOfRouter: false, marks: [fiber.stateNode] };
  const { constructor } = Object(fiber.stateNode) as object;
  if (tag !== CLASS || !state || !('getDerivedStateFromError' in constructor)) return [];
  const isOfRouter = 'errorComponent' in props || 'routeContext' in props || 'triggeredStatus' in state;
  const marks = [state.error || fiber.stateNode];
  if (state.redirect) return { kind: 'redirect', isOfRouter: true, marks };
  if (state.triggeredStatus === 404) return { kind: 'not_found', isOfRouter, marks };
  return state.error || state.hasError || state.triggeredStatus ? { kind: 'crash', isOfRouter, marks } : [];
}

/** The Suspense fallbacks and the error boundaries that show now. Without React's state, there are none. */
export const findStandIns = (): StandIn[] => shownFibers().flatMap(standInOf);

/** Whether a change of this key would remount the element. Without React's state, the answer is yes. */
export function isUnderKey(element: Element, key: string): boolean {
  let fiber: Fiber | null | undefined = fiberOf(element.closest('form') ?? element, '__reactFiber$');
  while (fiber && fiber.key !== key) fiber = fiber.return;
  return fiber !== null;
}

/**
 * Whether React has updates that it has yet to show. It is `rendering` some, or they are all `held` back, as
 * by a suspended transition or a pending action. Without React's state, there is no answer.
 */
export function pendingUpdates(): 'none' | 'rendering' | 'held' | undefined {
  const roots = findRoots().filter(({ pendingLanes }) => typeof pendingLanes === 'number');
  const has = (lanesOf: (root: Root) => number) =>
    roots.some((root) => root.pendingLanes & lanesOf(root) & VISIBLE_LANES);
  // React 18 suspends an ordinary update too, but only for the moment before it shows the fallback.
  if (has(({ suspendedLanes, pingedLanes }) => ~suspendedLanes | pingedLanes | ORDINARY_LANES))
    return 'rendering';
  if (has(({ suspendedLanes }) => suspendedLanes)) return 'held';
  return roots.length ? 'none' : undefined;
}

const transitionCounts = /* @__PURE__ */ new WeakMap<object, { started: number }>();

/** A count of the transitions that start from now on. Without React's state, there is none. */
export function watchTransitions(react: object): { started: number } | undefined {
  const internals = react as Record<string, Record<string, Fields | undefined> | undefined>;
  // `startTransition` fills this slot while its callback runs.
  const [slots, key] = internals.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE
    ? [internals.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE, 'T']
    : [internals.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentBatchConfig, 'transition'];
  const slot = slots && Object.getOwnPropertyDescriptor(slots, key);
  if (!slot?.configurable) return undefined;
  if (!transitionCounts.has(slots!)) {
    const count = { started: 0 };
    let value = slots![key];
    transitionCounts.set(slots!, count);
    Object.defineProperty(slots, key, {
      get: () => value,
      set(next: unknown) {
        if (next) count.started++;
        value = next;
        // Another copy of this library may be watching too.
        slot.set?.(next);
      },
    });
  }
  return transitionCounts.get(slots!);
}
