"use client";

// The package's `janggi/react`.

import "janggi/board";
import { createElement, useSyncExternalStore } from "react";

const subscribe = () => () => {};

/** The props that HTML cannot carry under their own names: listeners, objects and camel case. */
const SCRIPTED = /^(on.*|game|marks|arrows|viewOnly|faceToFace|showMoves)$/;

/**
 * React sets no property and adds no listener when it hydrates a custom element, but it does so
 * when a prop changes. So those props are held back until the element has been hydrated.
 * @param {Record<string, unknown>} props
 */
export function JanggiBoard(props) {
  const live = useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
  const given = Object.entries(props).filter(([name]) => live || !SCRIPTED.test(name));
  return createElement("janggi-board", Object.fromEntries(given));
}
