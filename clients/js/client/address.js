// A server's address, as people type it: with or without its scheme or a trailing slash.

import { Refusal } from "./refusal.js";

const LOCAL_NAME = /^[^.:]+$|\.(localhost|local|lan|internal|home\.arpa)$/;
const LOCAL_IPV4 = /^(0\.0|127\.\d+|10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const LOCAL_IPV6 = /^\[(::1\]|f[cd]\w\w:|fe80:)/;

/**
 * With no scheme, only a server on this machine or network gets plain HTTP, which shows the token to others.
 * @param {string} typed
 */
export function readAddress(typed) {
  const text = String(typed)
    .trim()
    .replace(/^ws(s?):\/\//i, "http$1://");
  try {
    const whole = text.includes("://") ? text : `${schemeFor(text)}://${text}`;
    return new URL(whole).href.replace(/\/+$/, "");
  } catch {
    throw new Refusal({ code: "unreachable", message: `${typed} is not an address` });
  }
}

/** @param {string} address */
function schemeFor(address) {
  const { hostname } = new URL(`http://${address}`);
  return [LOCAL_NAME, LOCAL_IPV4, LOCAL_IPV6].some((local) => local.test(hostname)) ? "http" : "https";
}
