// All that the library reads or watches of React's private state in a browser. Each function finds nothing in
// a React that keeps that state elsewhere, and says what its caller then assumes.
import { pageWide, remember, type Fields } from '../base/index.js';
import { owners, type Owner } from '../tool/index.js';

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
const PROVIDER = 10;
const SUSPENSE = 13;
const OFFSCREEN = 22;
/** A function component, plain or in `forwardRef` or `memo`. */
const WITH_HOOKS = [0, 11, 15];
/** The lanes of ordinary updates lie below those of transitions. The highest are for what the person does not see. */
const ORDINARY_LANES = 2 ** 6 - 1;
const TRANSITION_LANES = 2 ** 22 - 2 ** 6;
const VISIBLE_LANES = 2 ** 27 - 1;

/** The routers' own error boundaries have one of these in their props or their state. */
const ROUTER_MARKS = ['errorComponent', 'routeContext', 'triggeredStatus', 'notFoundTriggered'];

/** React marks a node with a key that ends in a random text. */
function fiberOf(node: Node, mark: string): Fiber | undefined {
  const key = Object.keys(node).find((each) => each.startsWith(mark));
  return key ? ((node as unknown as Record<string, Fiber | null>)[key] ?? undefined) : undefined;
}

/** The React roots in a part of the document. With `isThorough`, also those inside another root. */
function findRoots(node: ParentNode | null | undefined, isThorough: boolean, found: Root[] = []): Root[] {
  const root = node && (fiberOf(node, '__reactContainer$')?.stateNode as Root | undefined);
  if (typeof root?.pendingLanes === 'number') found.push(root);
  if (!node || (root && !isThorough)) return found;
  findRoots((node as Element).shadowRoot, isThorough, found);
  for (let child = node.firstElementChild; child; child = child.nextElementSibling)
    findRoots(child, isThorough, found);
  return found;
}

/** The elements of these roots. Without `withHidden`, it leaves out those that an `<Activity>` or a fallback hides. */
function fibersOf(roots: Root[], withHidden = false): Fiber[] {
  const fibers = roots.map(({ current }) => current);
  for (const { tag, memoizedState, child } of fibers) {
    if (tag === OFFSCREEN && memoizedState && !withHidden) continue;
    for (let each = child; each; each = each.sibling) fibers.push(each);
  }
  return fibers;
}

let knownRoots: Root[] = [];
/** The root of each hook that offers tools, or `undefined` if that is out of sight, as in a closed shadow root. */
const homes = /* @__PURE__ */ new WeakMap<object, Root | undefined>();

/** The page's roots. A search costs as much as the page is large, so it is repeated only for a hook that is new. */
function roots(): Root[] {
  const mounted = [...owners()];
  if (mounted.length && mounted.every((owner) => homes.has(owner))) return knownRoots;
  knownRoots = findRoots(globalThis.document, mounted.length > 0);
  for (const owner of mounted) homes.set(owner, undefined);
  for (const root of mounted.length ? knownRoots : []) {
    for (const { tag, memoizedState } of fibersOf([root], true)) {
      for (let hook = WITH_HOOKS.includes(tag) && memoizedState; hook; hook = hook.next as Fields | null) {
        const { owner } = Object(hook.memoizedState) as { owner: Owner };
        if (homes.has(owner)) homes.set(owner, root);
      }
    }
  }
  return knownRoots;
}

export const rootOf = (owner: object | undefined): Root | undefined => (roots(), homes.get(owner!));

/** Whether a context on the screen has such a value. Without React's state, the answer is yes. */
export function showsContext(isIt: (value: unknown) => boolean): boolean {
  const fibers = fibersOf(roots());
  return !fibers.length || fibers.some((fiber) => fiber.tag === PROVIDER && isIt(fiber.memoizedProps.value));
}

/** Something that shows in place of a part of the page. */
export interface StandIn {
  /** `redirect` and `not_found` are boundaries of Next.js. */
  kind: 'fallback' | 'redirect' | 'not_found' | 'crash';
  /** Whether it is a router's own boundary, which stands for a whole page. */
  isOfRouter: boolean;
  /** React swaps its records with each render, so a stand-in counts as the same if any one of these is. */
  marks: unknown[];
}

function standInOf(fiber: Fiber): StandIn | [] {
  const { tag, alternate, memoizedProps: props, memoizedState: state } = fiber;
  if (tag === SUSPENSE && state)
    return { kind: 'fallback', isOfRouter: false, marks: [fiber, alternate ?? fiber] };
  if (tag !== CLASS || !state) return [];
  const instance = Object(fiber.stateNode) as object;
  if (!('componentDidCatch' in instance || 'getDerivedStateFromError' in instance.constructor)) return [];
  const isOfRouter = ROUTER_MARKS.some((mark) => mark in props || mark in state);
  const marks = [state.error || fiber.stateNode];
  if (state.redirect) return { kind: 'redirect', isOfRouter: true, marks };
  if (state.triggeredStatus === 404 || state.notFoundTriggered)
    return { kind: 'not_found', isOfRouter, marks };
  return state.error || state.hasError || state.triggeredStatus ? { kind: 'crash', isOfRouter, marks } : [];
}

/** The Suspense fallbacks and the error boundaries that show now. Without React's state, there are none. */
export const findStandIns = (): StandIn[] => fibersOf(roots()).flatMap(standInOf);

/** Whether a change of this key would remount the element. Without React's state, there is no answer. */
export function isUnderKey(element: Element, key: string): boolean | undefined {
  let fiber: Fiber | null | undefined = fiberOf(element.closest('form') ?? element, '__reactFiber$');
  while (fiber && fiber.key !== key) fiber = fiber.return;
  return fiber === undefined ? undefined : !!fiber;
}

/** The updates that React has yet to show, as sets of lanes. Without React's state, there is no answer. */
export function pendingUpdates() {
  const all = roots();
  const lanes = (maskOf: (root: Root) => number) =>
    all.reduce((sum, root) => sum | (root.pendingLanes & maskOf(root)), 0);
  if (!all.length) return undefined;
  return {
    ordinary: lanes(() => ORDINARY_LANES),
    /** The others that React can render now. The rest wait for something that has suspended, or for an action. */
    rendering: lanes((root) => (~root.suspendedLanes | root.pingedLanes) & VISIBLE_LANES & ~ORDINARY_LANES),
    transitions: lanes(() => TRANSITION_LANES),
  };
}

/** Hears each transition that starts, until its result is called. Without React's state, there is no result. */
export function watchTransitions(react: object, onStart: () => void): (() => void) | undefined {
  const internals = react as Record<string, Record<string, Fields | undefined> | undefined>;
  const ofReact19 = internals.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
  // `startTransition` fills this slot while its callback runs.
  const slots =
    ofReact19 ?? internals.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentBatchConfig;
  const key = ofReact19 ? 'T' : 'transition';
  if (!slots || !Object.getOwnPropertyDescriptor(slots, key)?.configurable) return undefined;
  const watches = pageWide('transitions', () => new WeakMap<object, Set<() => void>>());
  const listeners = remember(watches, slots, () => new Set());
  let value = slots[key];
  const set = (next: unknown) => (value = next) && listeners.forEach((listener) => listener());
  if (!listeners.size) Object.defineProperty(slots, key, { get: () => value, set });
  listeners.add(onStart);
  return () => {
    if (listeners.delete(onStart) && !listeners.size)
      Object.defineProperty(slots, key, { value: slots[key], writable: true });
  };
}

/** Whether an element has the style with which React hides an `<Activity>`, or is inside one that has. */
export const isHidden = (element: HTMLElement | null): boolean =>
  !!element && (element.style.display === 'none' || isHidden(element.parentElement));
