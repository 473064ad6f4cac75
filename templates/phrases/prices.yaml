cost-missing: "{{force}} needs “points”, for the whole unit, or “cost”, for one model."
cost-contradicts-points: "{{force}} cannot have both cost {{cost}} and points {{points}} with models {{models}}. Give “points” for the whole unit, or “cost” for one model."
