// What a game's page says in words of its own: the curtain that covers the canvas while there is
// nothing to show, and a note over it. Text is only ever set as text.

// A failure that has been put into words for the player.
export class Trouble extends Error {
    /**
     * @param {string} heading
     * @param {string} detail
     */
    constructor(heading, detail) {
        super(detail);
        this.heading = heading;
    }
}

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} share */
export function showProgress(share) {
    const bar = /** @type {HTMLProgressElement} */ (part('bar'));
    bar.value = share;
}

/** @type {(state: 'waiting'|'trouble'|'over', heading: string, detail: string) => void} */
export function lowerCurtain(state, heading, detail) {
    part('curtain').className = state;
    part('curtain').hidden = false;
    part('heading').textContent = heading;
    part('detail').textContent = detail;
    part('again').textContent = state === 'over' ? 'Play again' : 'Try again';
    part('again').onclick = () => location.reload();
    document.exitPointerLock?.();
}

export function raiseCurtain() {
    part('curtain').hidden = true;
}

// Empty text takes the note away.
/** @param {string} text */
export function showNote(text) {
    part('note').hidden = !text;
    part('note-text').textContent = text;
    part('note-close').onclick = () => showNote('');
}
