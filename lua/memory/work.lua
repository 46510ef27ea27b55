-- Stands in for support/work.lua. A game in memory has no frames to spread its work over.
return { spend = function() end }
