// OpenID Connect providers for the tests, each on a port of its own. It prints their issuers, and ends with its input.
// A test sets a provider's people, client and faults by posting JSON to /control.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import Provider from "oidc-provider";

const [secret, ...names] = process.argv.slice(2);

function configure(issuer, name, key, state) {
  const provider = new Provider(issuer, {
    clients: [{ client_id: "gavel", client_secret: secret, redirect_uris: [state.redirect] }],
    jwks: { keys: [key] },
    pkce: { required: () => true },
    cookies: { keys: [name] },
    claims: {
      openid: ["sub"],
      email: ["email", "email_verified"],
      profile: ["name", "preferred_username", "groups", "realm_access", "student_number"],
    },
    features: { devInteractions: { enabled: false } },
    ttl: { AuthorizationCode: () => state.codeSeconds, AccessToken: 600, IdToken: 600, Grant: 600, Interaction: 600, Session: 600 },
    clockTolerance: 0,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ ...state.people[sub], sub }) }),
    async loadExistingGrant({ oidc }) {
      const grant = new provider.Grant({ clientId: "gavel", accountId: oidc.session.accountId });
      grant.addOIDCScope("openid profile email");
      await grant.save();
      return grant;
    },
    renderError(context, error) {
      context.body = error;
    },
  });
  provider.use(async (context, next) => {
    await next();
    if (state.fault === "forge /token" && context.body?.id_token) {
      const [head, body, signature] = context.body.id_token.split(".");
      const forged = { ...JSON.parse(Buffer.from(body, "base64url")), groups: ["admins"] };
      context.body.id_token = [head, Buffer.from(JSON.stringify(forged)).toString("base64url"), signature].join(".");
    }
  });
  return provider;
}

function interact(provider, query, request, response) {
  if (query.has("deny")) return provider.interactionFinished(request, response, { error: "access_denied" });
  if (query.has("login")) return provider.interactionFinished(request, response, { login: { accountId: query.get("login") } });
  response.setHeader("Content-Type", "text/html");
  return response.end(`<!doctype html><link rel="icon" href="data:,"><title>Provider</title>
    <form><input id="login" name="login"><button id="deny" name="deny" form="other">Cancel</button></form><form id="other"></form>`);
}

async function start(name) {
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
  const state = { people: {}, fault: "", codeSeconds: 60, redirect: "" };
  let provider;
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    // Without its session, the provider asks each time who is there.
    request.headers.cookie = request.headers.cookie?.replace(/_session[^;]*(; )?/g, "") ?? "";
    if (pathname === "/control") {
      const { people, ...changes } = await json(request);
      Object.assign(state.people, people);
      const moved = changes.redirect && changes.redirect !== state.redirect;
      Object.assign(state, changes);
      if (moved) provider = configure(issuer, name, key, state);
      response.end();
    } else if (state.fault === `fail ${pathname}`) {
      response.writeHead(500).end("Something broke");
    } else if (state.fault === `hang ${pathname}`) {
      // It never ends, though it is never silent for long.
      response.writeHead(200, { "Content-Type": "application/json" });
      const drip = setInterval(() => response.write(" "), 200);
      response.on("close", () => clearInterval(drip));
    } else if (state.fault === `flood ${pathname}`) {
      response.writeHead(200, { "Content-Type": "application/json" }).write(" ".repeat(2 << 20));
    } else if (pathname.startsWith("/interaction/")) {
      await interact(provider, searchParams, request, response);
    } else {
      await provider.callback()(request, response);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  // To a browser this is another site than 127.0.0.1, so cookies travel as they would between real ones.
  const issuer = `http://localhost:${server.address().port}`;
  return issuer;
}

console.log(`issuers ${(await Promise.all(names.map(start))).join(" ")}`);
process.stdin.on("end", () => process.exit()).resume();
