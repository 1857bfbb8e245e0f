  import pendulum

  def local(y, m, d):
      zone = pendulum.tz.timezone("Europe/Paris")
      return pendulum.datetime(y, m, d, tz=zone)

  print(local(2022, 7, 14))
