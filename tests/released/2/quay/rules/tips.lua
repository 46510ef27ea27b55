rules.step("tip", {
  run = function()
    game.run("collect", { amount = game.constant("goal") / 2 })
  end,
})

rules.stage("collect", function(args, vars)
  game.add("coins", vars.player, args.amount)
end)
