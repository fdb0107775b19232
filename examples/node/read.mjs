// npm install && node read.mjs HOST:PORT [PICTURE]. With no picture, it draws a seven.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const [address, picture] = process.argv.slice(2);
const proto = new URL("../../protos/inkdigits/v1/recognizer.proto", import.meta.url);
const definition = loadSync(fileURLToPath(proto), { enums: String, defaults: true });
const { RecognizerService } = grpc.loadPackageDefinition(definition).inkdigits.v1;
const client = new RecognizerService(address, grpc.credentials.createInsecure());

// The loader drops a field that it does not know, and spells the others in camelCase.
const ink = picture
  ? { picture: readFileSync(picture) }
  : { drawing: { strokes: [{ coordinates: [0, 0, 60, 0, 20, 100] }] } };
const { result } = await promisify(client.read).call(client, { ink });
const [reading] = result.readings;
console.log(reading.text, reading.status);
client.close();
