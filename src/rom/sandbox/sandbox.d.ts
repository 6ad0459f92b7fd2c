// The globals that the engine's own scripts share.

// The one way out of a realm; see host/js.h.
declare function host(name: string, ...given: unknown[]): any;

declare const configModules: Map<string, {source: string, value?: any}>;
declare const THREE: any;
