// A policy to start from: `recre tamagoshi simulate --pets 4 --policy examples/longest-wait.mjs`.

/** For how many turns the pet has complained of this need without being served. */
function wait(pet, need) {
  if (!pet.complaints.includes(need)) return 0;
  const lastRelief = pet.history.findLastIndex(
    (turn) => turn.received.includes(need) || !turn.complaints.includes(need),
  );
  return pet.history.length - lastRelief;
}

export default function longestWait({ pets, living }) {
  const neediest = (need) => living.toSorted((a, b) => wait(pets[b], need) - wait(pets[a], need))[0];
  return { feed: neediest("energy"), play: neediest("fun") };
}
