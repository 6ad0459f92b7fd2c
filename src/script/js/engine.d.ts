// What the scripts in this folder share. The makers' API is in docs/reference/apsis.d.ts.

interface Task {
    run: Function;
    given: unknown[];
    self?: unknown;
    after?: () => void;
}

declare function $run(task: Task): number;
declare function $flushMaterials(): void;
// The script that menu_script.c has just compiled.
declare function $menuScript(api: object, world: object, menu: unknown, element: unknown): void;
