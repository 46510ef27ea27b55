-- Every sentence, label and refusal of the engine, by its code. Each {name} is one of the message's values.
return {
  ["status.lobby"] = "Take a seat, then press Start.",
  ["status.over"] = "Game over",
  ["status.phase"] = "{round_name} {round} - {phase}",
  ["status.set_up"] = "Set-up",
  ["status.turn"] = "{seat}'s turn",
  ["status.waiting"] = "Waiting for {who}",
  ["status.your_move"] = "Your move",
  ["table.shuffle_failed"] = "{zone} could not be shuffled; please shuffle it by hand.",
  ["table.card_counter"] = "{counter} {value}",
  ["menu.more"] = "{counter} +1",
  ["menu.less"] = "{counter} -1",
}
