import { capture, DOUBLE_CLICK_MS, swallow } from '../core/base/index.js';
import { dropRepeats, isEscape, KEY_EVENTS } from '../react/internal/stray-events.js';

/** Moves the focus unheard. A focus trap would pull it back, and an inline editor would close as it lost it. */
function quietly(moveFocus: () => void) {
  const end = capture(window, ['focus', 'blur', 'focusin', 'focusout'], (event) =>
    event.stopImmediatePropagation(),
  );
  moveFocus();
  end();
}

/** Returns a function that puts the caret back. After a click, closing a dialog restores only the focus. */
function rememberCaret(): () => void {
  const field = document.activeElement as HTMLInputElement | null;
  const selection = getSelection()!;
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
  const { selectionStart: start, selectionEnd, selectionDirection } = field ?? {};
  return () => {
    if (field !== document.activeElement) return;
    if (typeof start === 'number') field!.setSelectionRange(start, selectionEnd!, selectionDirection!);
    else if (field?.isContentEditable && anchorNode?.isConnected && focusNode?.isConnected)
      selection.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
    // An email or a number has no caret that a script can read, so it goes to the end.
    else if (start === null) selection.modify?.('move', 'forward', 'documentboundary');
  };
}

/** Shows a dialog above the app's own modal, and keeps that from closing. Returns the function that closes it. */
export function showAbove(dialog: HTMLDialogElement, onEscape: () => void): () => void {
  const restoreCaret = rememberCaret();

  // Modals listen for Escape on its way down, so only the window hears it first.
  const stopListening = capture(window, ['keydown'], (event: KeyboardEvent) => {
    if (!isEscape(event) || event.isComposing) return;
    swallow(event);
    dropRepeats(event, KEY_EVENTS, isEscape);
    onEscape();
  });

  // No listener can keep a click from closing such a dialog.
  const closedByClick = document.querySelectorAll('dialog[open][closedby="any"]');
  const setClosedBy = (value: string) =>
    closedByClick.forEach((each) => each.setAttribute('closedby', value));
  setClosedBy('closerequest');

  quietly(() => {
    dialog.showModal();
    // The keyboard starts on the dialog itself, where a key does nothing.
    dialog.focus();
    // Opening it has scrolled to the first button, past what the person must read.
    dialog.scrollTop = 0;
  });

  return () => {
    stopListening();
    quietly(() => dialog.close());
    restoreCaret();
    // Strict Mode shows the dialog again at once, and otherwise the second half of a double click may follow.
    setTimeout(function restore() {
      if (dialog.open) setTimeout(restore, DOUBLE_CLICK_MS);
      else setClosedBy('any');
    }, DOUBLE_CLICK_MS);
  };
}
