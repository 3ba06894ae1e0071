// Loaded into a server under test, so that the stand-in tunnel's names lead to loopback.
const dns = require("node:dns");

const { lookup } = dns;
dns.lookup = (name, ...rest) => lookup(name.endsWith(".table.test") ? "127.0.0.1" : name, ...rest);
