package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

// openPrepared opens a pool whose connections parse each query only once, as
// PostgreSQL's driver does by itself. So a query's text must hold no data, and
// its rows must be closed before it runs again.
func openPrepared(dsn string) (*sql.DB, error) {
	plain, err := sqlite.NewConnector(dsn)
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(preparedConnector{plain}), nil
}

type preparedConnector struct{ driver.Connector }

func (c preparedConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return preparedConn{conn.(sqliteConn), map[string]keptStatement{}}, nil
}

// sqliteConn leaves out the driver's Query and Exec, so that database/sql
// prepares everything.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type preparedConn struct {
	sqliteConn
	kept map[string]keptStatement
}

func (c preparedConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if _, ok := c.kept[query]; !ok {
		s, err := c.sqliteConn.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		c.kept[query] = keptStatement{s.(sqliteStatement)}
	}
	return c.kept[query], nil
}

func (c preparedConn) Close() (err error) {
	for _, s := range c.kept {
		err = errors.Join(err, s.sqliteStatement.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}

type sqliteStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A keptStatement lasts as long as its connection.
type keptStatement struct{ sqliteStatement }

func (keptStatement) Close() error { return nil }
