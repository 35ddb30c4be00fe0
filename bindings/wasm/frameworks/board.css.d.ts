// A style sheet, which is imported only for its effect.
export {};
